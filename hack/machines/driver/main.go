// Command driver is a provider's machine controller for tests. All of its logic is the library's. It forwards each
// call that would go to a cloud to the stand-in in hack/machines/cloud.py, whose address is in CLOUD_URL.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"

	"github.com/gardener/machine-controller-manager/pkg/util/provider/app"
	"github.com/gardener/machine-controller-manager/pkg/util/provider/app/options"
	"github.com/gardener/machine-controller-manager/pkg/util/provider/driver"
	"github.com/gardener/machine-controller-manager/pkg/util/provider/machinecodes/codes"
	"github.com/gardener/machine-controller-manager/pkg/util/provider/machinecodes/status"
	"github.com/spf13/pflag"
	"k8s.io/component-base/cli/flag"
	"k8s.io/component-base/logs"
)

type cloud struct{ url string }

type question struct {
	Machine string `json:"machine"`
	Class   string `json:"class"`
}

type answer struct {
	// Code names the error, such as ResourceExhausted. It is empty if the call worked.
	Code       string `json:"code"`
	Message    string `json:"message"`
	ProviderID string `json:"providerID"`
}

func (c cloud) call(ctx context.Context, verb string, q question) (answer, error) {
	var a answer
	body, err := json.Marshal(q)
	if err != nil {
		return a, status.Error(codes.Internal, err.Error())
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+"/"+verb, bytes.NewReader(body))
	if err != nil {
		return a, status.Error(codes.Internal, err.Error())
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return a, status.Error(codes.Unavailable, err.Error())
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&a); err != nil {
		return a, status.Error(codes.Internal, err.Error())
	}
	if a.Code != "" {
		return a, status.Error(codes.StringToCode(a.Code), a.Message)
	}
	return a, nil
}

func (c cloud) CreateMachine(ctx context.Context, r *driver.CreateMachineRequest) (*driver.CreateMachineResponse, error) {
	a, err := c.call(ctx, "create", question{r.Machine.Name, r.MachineClass.Name})
	if err != nil {
		return nil, err
	}
	return &driver.CreateMachineResponse{ProviderID: a.ProviderID, NodeName: r.Machine.Name}, nil
}

func (c cloud) GetMachineStatus(ctx context.Context, r *driver.GetMachineStatusRequest) (*driver.GetMachineStatusResponse, error) {
	a, err := c.call(ctx, "status", question{r.Machine.Name, r.MachineClass.Name})
	if err != nil {
		return nil, err
	}
	return &driver.GetMachineStatusResponse{ProviderID: a.ProviderID, NodeName: r.Machine.Name}, nil
}

func (c cloud) DeleteMachine(ctx context.Context, r *driver.DeleteMachineRequest) (*driver.DeleteMachineResponse, error) {
	_, err := c.call(ctx, "delete", question{r.Machine.Name, r.MachineClass.Name})
	return &driver.DeleteMachineResponse{}, err
}

func (cloud) InitializeMachine(context.Context, *driver.InitializeMachineRequest) (*driver.InitializeMachineResponse, error) {
	return nil, status.Error(codes.Unimplemented, "these VMs need no initialization")
}

// ListMachines serves only the search for orphaned VMs, and this cloud has none.
func (cloud) ListMachines(context.Context, *driver.ListMachinesRequest) (*driver.ListMachinesResponse, error) {
	return &driver.ListMachinesResponse{}, nil
}

// GetVolumeIDs finds nothing, as this cloud has no volumes.
func (cloud) GetVolumeIDs(context.Context, *driver.GetVolumeIDsRequest) (*driver.GetVolumeIDsResponse, error) {
	return &driver.GetVolumeIDsResponse{}, nil
}

func main() {
	server := options.NewMCServer()
	server.AddFlags(pflag.CommandLine)
	flag.InitFlags()
	logs.InitLogs()
	if err := app.Run(server, cloud{os.Getenv("CLOUD_URL")}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
